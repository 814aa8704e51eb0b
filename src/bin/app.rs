fn main() {
    paizhuo::ui::shell::start();
}
