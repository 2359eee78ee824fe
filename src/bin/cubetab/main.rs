//! The `cubetab` program. It uses the library's public interface and nothing else.

mod cli;
mod judge;
mod markup;
mod text;

fn main() -> std::process::ExitCode {
    cli::main()
}
