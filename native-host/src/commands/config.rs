use protocol::setup::{ConfigGet, ConfigSet, Setting};

use crate::host::Host;
use crate::serve::door;
use crate::store::config::{KEYS, Key, MAX_COMMUTE};
use crate::table::{Handle, Show};
use crate::{Result, terminal};

/// The one setting that is a list. It is shown only by name.
const HOSTS: &str = "serve.allowed_hosts";

fn hosts(all: Vec<String>) -> Setting {
    Setting { key: HOSTS.into(), value: all.into(), about: "Names of proxies through which MCP may be reached".into() }
}

impl Handle for ConfigGet {
    fn handle(self, host: &mut Host) -> Result<Vec<Setting>> {
        let home = host.home()?;
        if self.key.as_deref() == Some(HOSTS) {
            return Ok(vec![hosts(door::allowed_hosts(&home)?)]);
        }
        let keys = self.key.as_deref().map(Key::named).transpose()?.map_or(KEYS, std::slice::from_ref);
        keys.iter().map(|key| Ok(key.setting(key.read(&home)?))).collect()
    }
}

impl Show for ConfigGet {
    fn show(settings: &Vec<Setting>) -> String {
        terminal::columns(settings.iter().map(|it| [it.key.clone(), it.value.to_string(), it.about.clone()]))
    }
}

impl Handle for ConfigSet {
    fn handle(self, host: &mut Host) -> Result<Setting> {
        if self.key == HOSTS {
            return door::allow_hosts(&host.home()?, &self.value).map(hosts);
        }
        let key = Key::named(&self.key)?;
        let value = key.write(&host.home()?, &self.value)?;
        if key.path() == MAX_COMMUTE.path() {
            host.rescore();
        }
        Ok(key.setting(value))
    }
}

impl Show for ConfigSet {
    fn show(setting: &Setting) -> String {
        format!("{} is now {}.", setting.key, setting.value)
    }
}
