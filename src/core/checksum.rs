//! The CRC-32 of zip and PNG, which seals codes and names stored things.

/// One table of 1 KB. The faster crates have sixteen, which every page would download.
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

pub fn crc32(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}
