fn main() {
    paizhuo::worker::files::main();
}
