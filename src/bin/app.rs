fn main() {
    paizhuo::ui::main();
}
