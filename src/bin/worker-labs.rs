fn main() {
    paizhuo::worker::labs_main();
}
