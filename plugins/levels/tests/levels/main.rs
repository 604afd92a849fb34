//! The plugin, tried through the API that any plugin's tests would use.

mod built_in;
mod campaign;
mod campaign_screens;
mod drafts;
mod editing;
mod editor;
mod format;
mod picker;
mod playing;
