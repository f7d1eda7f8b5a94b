//! Who may connect, and how often they may ask.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const MOST_CONNECTIONS: usize = 48;
/// A browser takes six.
const MOST_OF_A_DEVICE: usize = 16;
/// A device may make a request this often,
const INTERVAL: Duration = Duration::from_millis(50);
/// after so many at once, which is enough to load the web app twice.
const BURST: u32 = 200;

struct Device {
    connections: usize,
    /// When it will have its whole burst again.
    rested_at: Instant,
}

#[derive(Clone, Default)]
pub(super) struct Admission(Arc<Mutex<HashMap<IpAddr, Device>>>);

/// One connection's place.
pub(super) struct Pass(Admission, IpAddr);

impl Admission {
    fn devices(&self) -> MutexGuard<'_, HashMap<IpAddr, Device>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn admit(&self, ip: IpAddr) -> Option<Pass> {
        let is_nearby = matches!(ip, IpAddr::V4(ip) if ip.is_private() || ip.is_loopback());
        let (mut devices, now) = (self.devices(), Instant::now());
        devices.retain(|_, device| device.connections > 0 || device.rested_at > now);
        let all: usize = devices.values().map(|device| device.connections).sum();
        let device = devices.entry(ip).or_insert(Device { connections: 0, rested_at: now });
        let has_room = is_nearby && all < MOST_CONNECTIONS && device.connections < MOST_OF_A_DEVICE;
        device.connections += usize::from(has_room);
        has_room.then(|| Pass(self.clone(), ip))
    }
}

impl Pass {
    /// Counts a request, unless it is one too many.
    pub(super) fn allows_request(&self) -> bool {
        let (mut devices, now) = (self.0.devices(), Instant::now());
        let device = devices.get_mut(&self.1).filter(|it| it.rested_at < now + BURST * INTERVAL);
        device.map(|device| device.rested_at = device.rested_at.max(now) + INTERVAL).is_some()
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.0.devices().entry(self.1).and_modify(|device| device.connections -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_devices_nearby_get_in_and_none_can_take_every_place() {
        let admission = Admission::default();
        let passes =
            |ip: [u8; 4]| Vec::from_iter((0..100).filter_map(|_| admission.admit(ip.into())));
        assert!(passes([203, 0, 113, 7]).is_empty());
        let held = [1, 2, 3, 4].map(|last| passes([192, 168, 1, last]));
        assert_eq!(held.each_ref().map(Vec::len), [16, 16, 16, 0]);
        drop(held);
        assert_eq!(passes([192, 168, 1, 4]).len(), 16);
    }
}
