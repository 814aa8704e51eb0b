fn main() {
    paizhuo::worker::doudizhu::main_simd();
}
