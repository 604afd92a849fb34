//! The game with no plugins but its own.

fn main() -> std::process::ExitCode {
    ecsnake::run(|_: &mut bevy_app::App| {})
}
