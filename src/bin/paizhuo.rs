fn main() -> std::process::ExitCode {
    paizhuo::console::main()
}
