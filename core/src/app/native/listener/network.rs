//! Which of this device's addresses a friend nearby can reach.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of interfaces start, on Android and iOS: a hotspot's first, since a player who has
/// turned one on means it, and then the Wi-Fi's. Mobile data and VPNs have private addresses too,
/// and are of no use.
const INTERFACES: [&str; 11] =
    ["ap", "swlan", "softap", "bridge", "wlan1", "wlan2", "wl", "en", "eth", "rndis", "ncm"];

pub(super) fn own_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    best(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
}

fn best<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let ranked = interfaces.filter_map(|(name, ip)| {
        let IpAddr::V4(ip) = ip else { return None };
        let rank = INTERFACES.iter().position(|start| name.starts_with(start))?;
        ip.is_private().then_some((rank, ip))
    });
    ranked.min().map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hotspot_goes_before_the_wifi_and_mobile_data_is_no_address() {
        let best = |interfaces: &[(&str, &str)]| {
            best(interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap())))
                .map(|ip| ip.to_string())
        };
        let useless = [
            ("lo", "127.0.0.1"),
            ("rmnet0", "10.1.2.3"),
            ("pdp_ip0", "10.4.5.6"),
            ("wlan0", "fe80::1"),
        ];
        assert_eq!(best(&useless), None);
        assert_eq!(best(&[("tun0", "10.8.0.2"), ("wlan0", "192.168.1.5")]).unwrap(), "192.168.1.5");
        assert_eq!(
            best(&[("en0", "10.0.0.7"), ("bridge100", "172.20.10.1")]).unwrap(),
            "172.20.10.1"
        );
    }
}
