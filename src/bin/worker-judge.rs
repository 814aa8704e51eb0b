fn main() {
    paizhuo::worker::judge::main();
}
