//! Where pupils find the server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use qrcode::QrCode;
use qrcode::render::{svg, unicode::Dense1x2};

/// What a pupil needs in order to join.
pub struct Invitation {
    /// At least one, the likeliest first.
    pub urls: Vec<String>,
    is_reachable: bool,
}

impl Invitation {
    /// The system lists its addresses: nothing is sent to find them.
    pub fn new(listening: SocketAddr) -> Invitation {
        let mut addresses = Vec::new();
        if listening.ip().is_unspecified() {
            let cards = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let cards = cards.filter(|card| card.is_oper_up());
            addresses = likeliest(cards.map(|card| (card.name.clone(), card.ip())).collect());
        }
        let url =
            |&address: &IpAddr| format!("http://{}", SocketAddr::new(address, listening.port()));
        if addresses.is_empty() {
            addresses.push(own(listening.ip()));
        }
        Invitation {
            urls: addresses.iter().map(url).collect(),
            is_reachable: !addresses[0].is_loopback(),
        }
    }

    pub fn warning(&self) -> Option<String> {
        let warning = t!(
            "No other machine can reach this address. Join the school's network, and start again without --hostname."
        );
        (!self.is_reachable).then_some(warning)
    }

    /// It opens the book with a join code or a key, which the page tells apart.
    fn qr(&self, secret: &str) -> Result<QrCode> {
        Ok(QrCode::new(format!("{}/#join={secret}", self.urls[0]))?)
    }

    /// Light on dark, as most terminals are.
    pub fn qr_in_text(&self, code: &str) -> Result<String> {
        let qr = self.qr(code)?;
        Ok(qr
            .render()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build())
    }

    /// The address of a picture, for an `img`.
    pub fn qr_as_data(&self, secret: &str) -> Result<String> {
        let svg = BASE64_STANDARD.encode(self.qr(secret)?.render::<svg::Color>().build());
        Ok(format!("data:image/svg+xml;base64,{svg}"))
    }
}

/// The addresses that a pupil could type, from the names and addresses of the
/// network cards. Those of containers, virtual machines and VPNs come last.
fn likeliest(mut cards: Vec<(String, IpAddr)>) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 10] = [
        "docker",
        "br",
        "veth",
        "vir",
        "vm",
        "vbox",
        "tun",
        "utun",
        "wg",
        "tailscale",
    ];
    cards.retain(|(_, address)| address.is_ipv4() && !address.is_loopback());
    cards.sort_by_key(|(name, address)| {
        let is_virtual = VIRTUAL
            .iter()
            .any(|start| name.to_lowercase().starts_with(start));
        (
            matches!(address, IpAddr::V4(own) if own.is_link_local()),
            is_virtual,
        )
    });
    cards.into_iter().map(|(_, address)| address).collect()
}

fn own(listening: IpAddr) -> IpAddr {
    match listening {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        address => address,
    }
}

/// Where this machine itself finds the server.
pub fn own_url(listening: SocketAddr) -> String {
    format!(
        "http://{}",
        SocketAddr::new(own(listening.ip()), listening.port())
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn the_schools_network_comes_first() {
        let cards = [
            ("lo", "127.0.0.1"),
            ("en1", "169.254.0.9"),
            ("vEthernet (WSL)", "198.51.100.1"),
            ("Wi-Fi", "2001:db8::1"),
            ("Wi-Fi", "192.0.2.1"),
        ];
        let found = likeliest(
            cards
                .map(|(name, address)| (name.into(), ip(address)))
                .into(),
        );
        assert_eq!(found, ["192.0.2.1", "198.51.100.1", "169.254.0.9"].map(ip));
    }
}
