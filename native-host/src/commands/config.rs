use protocol::setup::{ConfigGet, ConfigSet, Setting};

use crate::host::Host;
use crate::store::config::{KEYS, Key};
use crate::table::{Handle, Show};
use crate::{Result, terminal};

impl Handle for ConfigGet {
    fn handle(self, host: &mut Host) -> Result<Vec<Setting>> {
        let home = host.home()?;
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
        let key = Key::named(&self.key)?;
        Ok(key.setting(key.write(&host.home()?, &self.value)?))
    }
}

impl Show for ConfigSet {
    fn show(setting: &Setting) -> String {
        format!("{} is now {}.", setting.key, setting.value)
    }
}
