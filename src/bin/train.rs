fn main() -> std::process::ExitCode {
    paizhuo::train::main()
}
