use std::{
    io,
    net::{IpAddr, Ipv4Addr},
};

/// The IPv4 addresses at which others on a network may reach this device, the likeliest first.
/// It lists the interfaces and opens no connection.
pub fn network_addresses() -> io::Result<Vec<Ipv4Addr>> {
    let interfaces = if_addrs::get_if_addrs()?.into_iter().filter(if_addrs::Interface::is_oper_up);
    Ok(ranked(interfaces.map(|interface| interface.ip())))
}

fn ranked(all: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let mut usable: Vec<_> = all
        .filter_map(|ip| match ip {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_unspecified() => Some(ip),
            _ => None,
        })
        .collect();
    // Homes use 192.168, offices and tunnels 10, and containers mostly 172.
    usable.sort_by_key(|&ip| {
        (!ip.is_private(), ip.is_link_local(), ip.octets()[0] != 192, ip.octets()[0] != 10, ip)
    });
    usable.dedup();
    usable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_comes_first_and_loopback_not_at_all() {
        let all = ["127.0.0.1", "169.254.3.4", "172.17.0.1", "fe80::1", "10.8.0.2", "192.168.1.9"];
        let ranked = ranked(all.iter().map(|ip| ip.parse().unwrap()));
        assert_eq!(format!("{ranked:?}"), "[192.168.1.9, 10.8.0.2, 172.17.0.1, 169.254.3.4]");
        assert!(!network_addresses().unwrap().iter().any(Ipv4Addr::is_loopback));
    }
}
