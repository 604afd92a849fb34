//! `ecsnake settings`.

use std::{io::Write, path::Path};

use bevy_app::App;
use ecsnake_ui::known_looks;

use crate::failure::Failure;

pub(super) fn print(
    mut app: App,
    file: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let store = super::store()?.with_known_looks(known_looks(app.world_mut()));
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
