//! What the times were measured on.

use cubetab::Engine;
use std::process::Command;
use std::{env, fs};

pub fn vector_instructions() -> &'static str {
    Engine::Fast.vector_instructions().unwrap_or("portable")
}

pub fn cpu_name() -> String {
    let name = match env::consts::OS {
        "linux" => linux_name(),
        "macos" => macos_name(),
        _ => env::var("PROCESSOR_IDENTIFIER").ok(),
    };
    name.as_deref().unwrap_or(env::consts::ARCH).trim().into()
}

fn linux_name() -> Option<String> {
    let info = fs::read_to_string("/proc/cpuinfo").ok()?;
    let line = info.lines().find(|line| line.starts_with("model name"))?;
    Some(line.split_once(':')?.1.into())
}

fn macos_name() -> Option<String> {
    let mut sysctl = Command::new("sysctl");
    let run = sysctl.args(["-n", "machdep.cpu.brand_string"]).output();
    String::from_utf8(run.ok()?.stdout).ok()
}
