/// Compiles only if each type has the bounds, and the auto traits that every public type has.
macro_rules! implement {
    ($($implementor:ty),+ : $($bounds:tt)+) => {
        const _: () = {
            use std::panic::{RefUnwindSafe, UnwindSafe};
            const fn has_bounds<T>()
            where
                T: $($bounds)+ + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
            {
            }
            $(has_bounds::<$implementor>();)+
        };
    };
}
