use protocol::onboarding::{Text, TextFile, TextOpen, TextSave};

use crate::Result;
use crate::host::Host;
use crate::store::texts;
use crate::table::Handle;

impl Handle for TextOpen {
    fn handle(self, host: &mut Host) -> Result<TextFile> {
        let file = texts::open(&host.home()?, self.name)?;
        let is_built_in = file.text.trim().is_empty() && matches!(self.name, Text::LetterEn | Text::LetterDe);
        Ok(if is_built_in { TextFile { text: texts::draft(self.name, &Default::default()), ..file } } else { file })
    }
}

impl Handle for TextSave {
    fn handle(self, host: &mut Host) -> Result<TextFile> {
        texts::save(&host.home()?, self.name, &self.text, &self.version)
    }
}
