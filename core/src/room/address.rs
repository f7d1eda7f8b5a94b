use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use crate::rules::serde_as_text;

/// The longest name that DNS allows.
const LONGEST_HOST: usize = 253;

/// Where a server is: `http` or `https`, a host, and perhaps a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    secure: bool,
    /// In lower case. An IPv6 address keeps its brackets.
    host: String,
    /// `None` for the scheme's own.
    port: Option<u16>,
}

/// A text that is not a server's address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a server's address: write one like https://example.org or 192.168.1.5:4264")]
#[non_exhaustive]
pub struct ParseAddressError;

impl Address {
    /// Stands for a room that the app itself holds, and asks without a socket.
    pub(crate) fn own() -> Self {
        Self { secure: false, host: "coganh.localhost".to_owned(), port: None }
    }

    /// Whether it is an address on a Wi-Fi or a hotspot.
    pub(crate) fn is_nearby(&self) -> bool {
        matches!(ip(&self.host), Some(IpAddr::V4(ip)) if ip.is_private() && !self.secure)
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.secure
    }

    /// Whether it leads to whichever device uses it, and so is of no use to a friend.
    pub fn is_loopback(&self) -> bool {
        match ip(&self.host) {
            Some(ip) => ip.is_loopback() || ip.is_unspecified(),
            None => self.host.rsplit('.').next() == Some("localhost"),
        }
    }
}

fn ip(host: &str) -> Option<IpAddr> {
    match host.strip_prefix('[') {
        Some(rest) => Some(rest.strip_suffix(']')?.parse::<Ipv6Addr>().ok()?.to_canonical()),
        None => host.parse().ok().map(IpAddr::V4),
    }
}

fn is_host(host: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b))
    };
    let is_name = host.len() <= LONGEST_HOST
        && host.split('.').all(is_label)
        && host.contains(|c: char| c.is_ascii_alphabetic());
    is_name || ip(host).is_some()
}

fn parse(text: &str) -> Option<Address> {
    let (secure, rest) = match text.split_once("://") {
        Some(("https", rest)) => (Some(true), rest),
        Some(("http", rest)) => (Some(false), rest),
        Some(_) => return None,
        None => (None, text),
    };
    let authority = rest.trim_end_matches('/');
    let (host, port) = match authority.rsplit_once(':') {
        Some((host, port)) if !authority.ends_with(']') => (host, Some(port.parse().ok()?)),
        _ => (authority, None),
    };
    let is_nearby = ip(host).is_some() || !host.contains('.') || host.ends_with(".local");
    let secure = secure.unwrap_or(port.map_or(!is_nearby, |port| port == 443));
    let port = port.filter(|&port| port != if secure { 443 } else { 80 });
    (is_host(host) && port != Some(0)).then(|| Address { secure, host: host.to_owned(), port })
}

impl FromStr for Address {
    type Err = ParseAddressError;

    /// Without a scheme, a public name means `https`; an IP address, a name on the home network
    /// or a port means `http`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(&text.trim().to_ascii_lowercase()).ok_or(ParseAddressError)
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        let host = match socket.ip() {
            IpAddr::V4(ip) => ip.to_string(),
            IpAddr::V6(ip) => format!("[{ip}]"),
        };
        Self { secure: false, host, port: Some(socket.port()).filter(|&port| port != 80) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.host)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

serde_as_text!(Address);
