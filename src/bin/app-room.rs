fn main() {
    paizhuo::ui::start_room();
}
