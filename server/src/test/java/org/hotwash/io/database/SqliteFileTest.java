package org.hotwash.io.database;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqliteFileTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            /data, nfs4, true
            /data, cifs, true
            /data, 9p, true
            /data, fuse.sshfs, true
            \\\\nas\\hotwash, NTFS, true
            C:\\hotwash, NTFS, false
            /data, ext4, false
            /data, overlay, false
            """)
    void aNetworkDriveIsKnownByItsPathOrItsFileSystem(String path, String fileSystem, boolean expected) {
        assertThat(SqliteFile.isNetworkDrive(path, fileSystem)).isEqualTo(expected);
    }
}
