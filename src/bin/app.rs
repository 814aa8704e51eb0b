fn main() {
    paizhuo::ui::start(paizhuo::ui::table_page);
}
