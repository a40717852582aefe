//! Where postings come from. Each kind of source is one file behind [`Source`], and talks only through a [`Web`].

mod address;
mod alerts;
mod api;
pub mod directory;
mod feed;
mod filter;
mod freshrss;
mod html;
mod input;
mod json;
mod leak;
mod page;
mod paging;
mod recognise;
mod search;
mod secret;
mod sniff;
mod spec;
mod systems;
mod terms;
mod verify;
mod xml;

use std::collections::BTreeMap;

pub use alerts::alert_leads;
pub use input::{Recognised, SourceInput};
pub use leak::without_secrets;
use net::{Result, Web};
use posting::Listing;
pub use recognise::recognise;
pub use search::browse::searches_to_open;
pub use search::{BOARDS, Board, KeyGuide};
use serde::{Deserialize, Serialize};
pub use spec::{Spec, board_of};
pub use terms::Terms;
pub use verify::{Verification, verify};

/// Cookies, tokens and passwords by name. A [`Spec`] never holds one.
pub type Secrets = BTreeMap<String, String>;

/// What a source says of one job.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lead {
    /// The same from one day to the next, within its source.
    pub key: String,
    pub listing: Listing,
    /// It is the employer's own posting with its whole text, so there is nothing left to check.
    pub is_final: bool,
    /// Where the source has more of it.
    pub more: Option<String>,
    /// The employer's own posting, if a source that is not the employer's names it.
    pub employer_url: Option<String>,
    /// Its source has ceased to list it. A missing page alone may be a wrong link, but with this the job has gone.
    #[serde(skip)]
    pub is_withdrawn: bool,
}

impl Lead {
    /// From the employer. Without a text, it is still to be read in full.
    fn own(key: impl Into<String>, listing: Listing) -> Lead {
        Lead { key: key.into(), is_final: !listing.html.trim().is_empty(), listing, ..Lead::default() }
    }

    fn second_hand(key: impl Into<String>, listing: Listing) -> Lead {
        Lead { key: key.into(), listing: Listing { is_second_hand: true, ..listing }, ..Lead::default() }
    }

    fn is_usable(&self) -> bool {
        !self.key.is_empty() && !self.listing.title.is_empty() && ats::web_url(&self.listing.url).is_some()
    }
}

/// What one reading of a source gave. What came before an error stays.
#[derive(Debug, Default)]
pub struct SourceContents {
    pub leads: Vec<Lead>,
    /// Why it may lack jobs that the source has. A whole sentence.
    pub incomplete: Option<String>,
}

pub trait Source {
    fn list(&self, web: &dyn Web, contents: &mut SourceContents) -> Result<()>;

    /// Whether a job that a complete reading lacks has been taken down. True only of an employer's own full list.
    fn lists_all(&self) -> bool;

    /// Called once these leads are stored.
    fn acknowledge(&self, _web: &dyn Web, _keys: &[String]) -> Result<()> {
        Ok(())
    }
}
