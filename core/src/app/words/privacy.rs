//! The privacy policy, which the app shows and the static site also has as a plain page.

use super::Language;
use crate::app::seam::{Paragraph, TextStyle};

/// The privacy policy under its title, in the first of `locales` that the app speaks.
pub fn privacy_policy(locales: &[String]) -> Vec<Paragraph> {
    let language = Language::best_of(locales);
    let title = Paragraph::new(t!(language, "privacy-policy"), TextStyle::Heading);
    [vec![title], language.privacy_policy()].concat()
}

impl Language {
    pub(crate) fn privacy_policy(self) -> Vec<Paragraph> {
        let heading = |text| Paragraph::new(text, TextStyle::Heading);
        let body = |text| Paragraph::new(text, TextStyle::Body);
        vec![
            body(t!(self, "privacy-intro")),
            heading(t!(self, "privacy-device")),
            body(t!(self, "privacy-device-text")),
            heading(t!(self, "privacy-rooms")),
            body(t!(self, "privacy-rooms-text")),
            heading(t!(self, "privacy-direct")),
            body(t!(self, "privacy-direct-text")),
            heading(t!(self, "privacy-web")),
            body(t!(self, "privacy-web-text")),
            heading(t!(self, "privacy-children")),
            body(t!(self, "privacy-children-text")),
            heading(t!(self, "privacy-erasing")),
            body(t!(self, "privacy-erasing-text")),
            heading(t!(self, "privacy-questions")),
            body(t!(self, "privacy-questions-text")),
        ]
    }
}
