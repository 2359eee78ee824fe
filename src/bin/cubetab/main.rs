//! The `cubetab` program. It uses the library's public interface and nothing else.

mod bench;
mod cli;
mod inspect;
mod judge;
mod markup;
mod sheet;
mod text;

fn main() -> std::process::ExitCode {
    cli::main()
}
