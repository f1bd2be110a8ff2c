//! The constants that gio-sys takes from the crate windows-sys, which Debian's copy of librsvg leaves empty.
#![allow(non_snake_case)]

pub mod Win32 {
    pub mod Networking {
        pub mod WinSock {
            pub const AF_UNSPEC: u16 = 0;
            pub const AF_UNIX: u16 = 1;
            pub const AF_INET: u16 = 2;
            pub const AF_INET6: u16 = 23;
            pub const MSG_OOB: i32 = 1;
            pub const MSG_PEEK: i32 = 2;
            pub const MSG_DONTROUTE: i32 = 4;
        }
    }
}
