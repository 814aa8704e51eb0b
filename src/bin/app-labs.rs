fn main() {
    paizhuo::ui::start(paizhuo::ui::lab_page);
}
