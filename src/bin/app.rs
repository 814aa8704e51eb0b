fn main() {
    paizhuo::ui::start_table();
}
