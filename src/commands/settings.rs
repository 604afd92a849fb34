//! `ecsnake settings`.

use std::{io::Write, path::Path};

use bevy_app::App;
use ecsnake_ui::Themes;

use crate::failure::Failure;

pub(super) fn print(app: &App, file: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let themes = app.world().resource::<Themes>();
    let store = super::store()?.with_themes(themes.ids());
    let (settings, problems) = match file {
        Some(file) => store.read_settings(file),
        None => store.load_settings(),
    };

    if !problems.is_empty() {
        return Err(Failure::Failed(
            problems.iter().map(ToString::to_string).collect(),
        ));
    }
    Ok(write!(out, "{}", settings.to_toml())?)
}
