//! The network side. russh speaks the protocol; this decides who may do what, and for how long.

pub(crate) mod connection;
mod failure;
mod handler;
mod login;
