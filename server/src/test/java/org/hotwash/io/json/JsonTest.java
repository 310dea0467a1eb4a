package org.hotwash.io.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;

import java.nio.charset.Charset;
import org.hotwash.mission.Profile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
    @ParameterizedTest
    @CsvSource({"windows-1251, Записи", "windows-1252, Café", "windows-1252, Müller"})
    void aFileThatIsNotUnicodeIsRefusedWithItsLine(String charset, String name) {
        byte[] json = ("{\r\n\"uid\": \"1\",\r\n\"name\": \"" + name + "\"\r\n}").getBytes(Charset.forName(charset));
        assertThat(Json.describe(catchIOException(() -> Json.MAPPER.readTree(json))))
                .contains("line 3 is not UTF-8", "save it as UTF-8")
                .isEqualTo(Json.describe(catchIOException(() -> Json.MAPPER.readValue(json, Profile.class))));
    }
}
