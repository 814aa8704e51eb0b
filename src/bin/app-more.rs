fn main() {
    paizhuo::ui::start_more();
}
