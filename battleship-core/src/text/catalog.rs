/// Defines an enum of built-in things that people choose by name, from one table of
/// `Variant = "name", "description";` rows. The description is also the variant's documentation.
/// `Variant as N` sets its number, so that a new row leaves the released ones theirs.
macro_rules! catalog {
    (
        $(#[$attribute:meta])*
        pub enum $catalog:ident: $kind:literal {
            $($(#[$marker:meta])* $variant:ident $(as $number:literal)? = $name:literal, $description:literal;)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $catalog {
            $(#[doc = concat!("`", $name, "`: ", $description, ".")] $(#[$marker])* $variant $(= $number)?,)+
        }

        impl $catalog {
            #[doc = concat!("Every ", $kind, ".")]
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// The name by which it is chosen.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// What it is, in a line.
            pub const fn description(self) -> &'static str {
                match self { $(Self::$variant => $description,)+ }
            }
        }

        impl core::fmt::Display for $catalog {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $catalog {
            type Err = $crate::text::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let choices = Self::ALL.iter().map(|&choice| (choice.name(), choice));
                $crate::text::UnknownName::look_up($kind, name, choices)
            }
        }
    };
}

pub(crate) use catalog;
