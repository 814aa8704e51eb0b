fn main() {
    paizhuo::worker::doudizhu::main();
}
