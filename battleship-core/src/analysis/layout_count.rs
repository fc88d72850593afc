use core::fmt;

/// A number of layouts, counted or estimated. It displays as a whole decimal number, which can run
/// to a hundred digits; only the first four of an estimate's are kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayoutCount(Count);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Count {
    Counted(u128),
    Estimated(f64),
}

impl LayoutCount {
    pub(crate) const fn counted(layouts: u128) -> Self {
        Self(Count::Counted(layouts))
    }

    pub(crate) const fn estimated(layouts: f64) -> Self {
        Self(Count::Estimated(layouts.max(1.0)))
    }

    /// The number, if it was counted.
    pub const fn exact(self) -> Option<u128> {
        match self.0 {
            Count::Counted(layouts) => Some(layouts),
            Count::Estimated(_) => None,
        }
    }

    /// The number or its estimate, as nearly as a float can hold it.
    pub const fn to_f64(self) -> f64 {
        match self.0 {
            Count::Counted(layouts) => layouts as f64,
            Count::Estimated(layouts) => layouts,
        }
    }
}

impl fmt::Display for LayoutCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Count::Counted(layouts) => layouts.fmt(f),
            Count::Estimated(mut leading) => {
                let mut zeros = 0;
                while leading >= 10_000.0 {
                    leading /= 10.0;
                    zeros += 1;
                }
                crate::text::pad(f, format_args!("{leading:.0}{:0<zeros$}", ""))
            }
        }
    }
}
