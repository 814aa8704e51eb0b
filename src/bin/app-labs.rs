fn main() {
    paizhuo::ui::start_labs();
}
