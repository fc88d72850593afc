use core::fmt;

/// A measured value with its standard error and its 95% confidence interval.
///
/// Where the games can't bound it, as with a single round, the error and the ends are infinite, or
/// as wide as the value can be. It displays as `44.21 (44.04 to 44.38)`, to any precision asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub(super) value: f64,
    pub(super) standard_error: f64,
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Estimate {
    /// The value that was measured.
    pub const fn value(self) -> f64 {
        self.value
    }

    /// How far the value typically lies from the truth.
    pub const fn standard_error(self) -> f64 {
        self.standard_error
    }

    /// The lower end of the interval.
    pub const fn low(self) -> f64 {
        self.low
    }

    /// The upper end of the interval.
    pub const fn high(self) -> f64 {
        self.high
    }

    /// Whether `value` lies within the interval.
    pub const fn admits(self, value: f64) -> bool {
        self.low <= value && value <= self.high
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, low, high, .. } = self;
        let digits = f.precision().unwrap_or(2);
        write!(f, "{value:.digits$} ({low:.digits$} to {high:.digits$})")
    }
}

/// The number of standard errors that a 95% interval reaches either way: Student's t.
pub(super) fn critical_value(degrees_of_freedom: u64) -> f64 {
    const Z: f64 = 1.959_963_984_540_054;
    const FEWEST: [f64; 5] = [f64::INFINITY, 12.706_205, 4.302_653, 3.182_446, 2.776_445];
    if degrees_of_freedom < FEWEST.len() as u64 {
        return FEWEST[degrees_of_freedom as usize];
    }
    // Fisher's expansion in powers of 1/n, good to 0.001 from here on.
    let n = degrees_of_freedom as f64;
    let z2 = Z * Z;
    let terms = [
        1.0,
        (z2 + 1.0) / 4.0,
        ((5.0 * z2 + 16.0) * z2 + 3.0) / 96.0,
        (((3.0 * z2 + 19.0) * z2 + 17.0) * z2 - 15.0) / 384.0,
        ((((79.0 * z2 + 776.0) * z2 + 1482.0) * z2 - 1920.0) * z2 - 945.0) / 92160.0,
    ];
    Z * terms.iter().rev().fold(0.0, |sum, term| sum / n + term)
}

#[cfg(test)]
mod tests {
    #[test]
    fn critical_values_match_the_printed_tables() {
        for (degrees, t) in [(4, 2.776), (5, 2.571), (10, 2.228), (30, 2.042), (100_000, 1.960)] {
            assert!((super::critical_value(degrees) - t).abs() < 0.001, "{degrees}");
        }
    }
}
