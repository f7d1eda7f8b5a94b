//! The limits that whoever runs a server can set.

macro_rules! limits {
    ($(#[doc = $about:literal] $variant:ident($flag:literal, $default:expr),)*) => {
        /// Something of which a server takes only so much. A *client* is an IPv4 address or an
        /// IPv6 /64, and the defaults let 300 players share one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Limit {
            $(#[doc = $about] $variant,)*
        }

        impl Limit {
            /// Every limit.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in the log and the metrics, which is also its flag in `coganh serve`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $flag,)*
                }
            }

            /// What it counts, as a line of help in English.
            pub fn about(self) -> &'static str {
                match self {
                    $(Self::$variant => $about.trim(),)*
                }
            }

            /// Its value unless another is set.
            pub const fn default_value(self) -> usize {
                match self {
                    $(Self::$variant => $default,)*
                }
            }
        }
    };
}

limits! {
    /// The most connections to hold open at once
    Connections("max-connections", 16_000),
    /// The most connections of one client; behind a proxy, its requests under way
    ClientConnections("max-client-connections", 5_000),
    /// The most connections past those limits, which each get one answer
    SpareConnections("max-spare-connections", 256),
    /// The most bytes in a request's head
    HeadBytes("max-head-bytes", 32 << 10),
    /// The most bytes in a request's body
    BodyBytes("max-body-bytes", 1 << 10),
    /// The most rooms and tournaments that one client opens in an hour
    NewRooms("max-new-rooms", 1_000),
    /// The most wrong codes that one client tries in ten minutes
    WrongCodes("max-wrong-codes", 200),
    /// The most expired rooms that one client comes back to in ten minutes
    ExpiredRooms("max-expired-rooms", 300),
    /// The most browser sessions, each of which has a thread
    Sessions("max-sessions", 1_000),
    /// The most browser sessions of one client
    ClientSessions("max-client-sessions", 600),
    /// The most messages of one session in a second; a burst may hold ten seconds' worth
    MessageRate("max-message-rate", 100),
    /// The most bytes in a session's message, and so in a file that it stores
    MessageBytes("max-message-bytes", 4 << 20),
    /// The most chosen files of over 1 MiB that sessions send at once
    Uploads("max-uploads", 8),
    /// The most bytes in a chosen file
    UploadBytes("max-upload-bytes", 20 << 20),
}
