//! Where the app runs, and what follows from that.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{self, Date, DateTime};
use jiff::tz::Offset;

use super::port::Time;
use super::seam::{Config, Device};
use crate::room::{Address, Invitation};

/// How a core starts.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// As for the native app.
    pub config: Config,
    /// Bytes that nobody can guess. Seats' tokens and games' ids come of them.
    pub entropy: [u8; 32],
    /// The static site, if the core runs in the player's own browser.
    pub site: Option<Site>,
    /// Whether the core before this one panicked. This one then opens at home, and says so.
    pub after_crash: bool,
}

/// The static site that the app came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// The address of its page, without a fragment.
    pub address: String,
    /// Set where a tab and a home-screen app keep their files apart.
    pub safari: Option<Safari>,
}

/// Which of Safari's two stores the app is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safari {
    /// That of the browser's tabs.
    Tab,
    /// That of an app which was added to the home screen.
    HomeScreen,
}

impl Site {
    fn origin(&self) -> Option<Address> {
        self.address.split_inclusive('/').take(3).collect::<String>().parse().ok()
    }
}

pub(crate) struct Platform {
    config: Config,
    site: Option<Site>,
    time: Time,
}

impl Platform {
    pub(crate) fn new(config: Config, site: Option<Site>) -> Self {
        Self { config, site, time: Time::default() }
    }

    pub(crate) fn device(&self) -> &Device {
        &self.config.device
    }

    pub(crate) fn set_device(&mut self, device: Device) {
        self.config.device = device;
    }

    pub(crate) fn set_time(&mut self, time: Time) {
        self.time = time;
    }

    pub(crate) fn now(&self) -> Timestamp {
        let start = self.config.started_at.and_then(|second| Timestamp::from_second(second).ok());
        let pretended = start.and_then(|start| start.checked_add(self.time.elapsed).ok());
        pretended.unwrap_or(self.time.wall)
    }

    fn local_time(&self, moment: Timestamp) -> DateTime {
        let offset = Offset::from_seconds(self.device().utc_offset_seconds);
        offset.unwrap_or(Offset::UTC).to_datetime(moment)
    }

    /// The player's local day.
    pub(crate) fn today(&self) -> Date {
        self.day_of(self.now())
    }

    pub(crate) fn day_of(&self, moment: Timestamp) -> Date {
        self.local_time(moment).date()
    }

    pub(crate) fn until_midnight(&self) -> Duration {
        let gone = self.local_time(self.now()).time().duration_since(civil::Time::midnight());
        Duration::from_hours(24) - gone.unsigned_abs()
    }

    pub(crate) fn is_browser(&self) -> bool {
        self.config.in_browser
    }

    /// Whether the core runs on a server, for a page that can reach no other.
    pub(crate) fn is_served(&self) -> bool {
        self.is_browser() && self.site.is_none()
    }

    pub(crate) fn safari(&self) -> Option<Safari> {
        self.site.as_ref()?.safari
    }

    /// The shell's rooms server, or else the one that the app was built for.
    pub(crate) fn preset_server(&self) -> Option<Address> {
        self.config.server.as_deref().or(option_env!("COGANH_SERVER"))?.parse().ok()
    }

    /// The server for the player's own rooms, given what they have `typed` in the settings.
    pub(crate) fn server(&self, typed: &str) -> Option<Address> {
        if typed.is_empty() || self.is_served() {
            return self.preset_server();
        }
        typed.parse().ok().filter(|server| self.can_reach(server))
    }

    /// A browser lets a page that came by HTTPS make no plain request, except to its own device.
    pub(crate) fn can_reach(&self, server: &Address) -> bool {
        match self.site.as_ref().and_then(Site::origin) {
            Some(origin) => !origin.is_secure() || server.is_secure() || server.is_loopback(),
            None => !self.is_served() || self.preset_server().as_ref() == Some(server),
        }
    }

    /// The address of the web app that links should lead to: this one, the one that the app was built
    /// for, or else that of the player's server, given what they have `typed` in the settings.
    pub(crate) fn web_app(&self, typed: &str) -> Option<String> {
        let built_for =
            option_env!("COGANH_SITE_URL").filter(|it| !it.is_empty()).map(str::to_owned);
        let site = self.site.as_ref().map(|site| site.address.clone());
        site.or(built_for).or_else(|| Some(format!("{}/", self.server(typed)?)))
    }

    /// The link to send to a friend. A site's leads to the site, with the invitation in the
    /// fragment, so its host needs no route and never sees the code.
    pub(crate) fn link(&self, invitation: &Invitation) -> String {
        let is_of_use = |site: &&Site| {
            site.origin().is_some_and(|it| it != invitation.server && !it.is_loopback())
        };
        match self.site.as_ref().filter(is_of_use) {
            Some(site) => format!("{}#{invitation}", site.address),
            None => invitation.to_string(),
        }
    }
}
