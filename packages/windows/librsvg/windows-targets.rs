//! The macro that parking_lot takes from the crate windows-targets, which Debian's copy of librsvg leaves empty.

/// Declares a function of Windows. MinGW's import libraries supply it.
#[macro_export]
macro_rules! link {
    ($dll:literal $convention:literal fn $($signature:tt)*) => {
        extern $convention {
            pub fn $($signature)*;
        }
    };
}
