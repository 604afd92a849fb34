//! Every way in which the system asks a server to stop.

use std::io;

/// Calls `stop` at Ctrl-C, at SIGTERM or SIGQUIT, and when the host's terminal closes. It needs a
/// runtime.
#[cfg(unix)]
pub(crate) fn on_signals(stop: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut kinds = vec![
        SignalKind::interrupt(),
        SignalKind::terminate(),
        SignalKind::quit(),
    ];
    if !ignores_hang_ups() {
        kinds.push(SignalKind::hangup());
    }

    for kind in kinds {
        let mut signal = signal(kind)?;
        let stop = stop.clone();
        tokio::spawn(async move {
            signal.recv().await;
            stop();
        });
    }
    Ok(())
}

/// Whether the host has asked for the server to outlive its terminal, as `nohup` does. Only unsafe
/// code can ask the system, but a child inherits the setting, and so survives its own hang-up.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let mut child = std::process::Command::new("/bin/sh");
    let status = child.args(["-c", "kill -s HUP $$"]).status();
    status.is_ok_and(|status| status.success())
}

/// Calls `stop` at Ctrl-C or Ctrl-Break, and when the window closes or the system shuts down. It
/// needs a runtime.
#[cfg(windows)]
pub(crate) fn on_signals(stop: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    // Windows ends the process when the handler of a close returns, and tokio's never does.
    let mut close = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    let mut interrupt = ctrl_c()?;
    let mut pause = ctrl_break()?;

    tokio::spawn(async move {
        loop {
            tokio::select! {
                _ = close.recv() => stop(),
                _ = shutdown.recv() => stop(),
                _ = interrupt.recv() => stop(),
                _ = pause.recv() => stop(),
            }
        }
    });
    Ok(())
}
