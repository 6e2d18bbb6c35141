fn main() -> std::process::ExitCode {
    inarow_cli::run_cli()
}
