package org.hotwash.web.routes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.hotwash.testing.Api;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiteTest extends WithSite {
    @ParameterizedTest
    @CsvSource({"/,/", "/signin,/", "/r/abc,/", "/r/abc/,/", "/aar/,/aar/", "/aar/status,/aar/", "/aar/r/abc,/aar/"})
    void aPageFindsItsScriptWithOrWithoutThePrefix(String path, String root) throws IOException {
        restartWith(Map.of("HOTWASH_URL_PREFIX", "aar/"));
        Api.Reply page = visitor.get(path).expect(200);
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'self'")
                .doesNotContain("unsafe");
        URI base = URI.create(path).resolve(page.text().replaceFirst("(?s).*<base href=\"([^\"]*)\".*", "$1"));
        assertThat(base).hasToString(root);
        Api.Reply script = visitor.get(
                        base.resolve(page.text().replaceFirst("(?s).*<script[^>]* src=\"([^\"]*)\".*", "$1"))
                                .toString())
                .expect(200);
        assertThat(script.header("Content-Type")).startsWith("text/javascript");
        visitor.get(root + "api/recordings").expect(200);
    }

    @Test
    void aBarePrefixGainsItsSlash() throws IOException {
        restartWith(Map.of("HOTWASH_URL_PREFIX", "/unit/aar"));
        assertThat(URI.create("/unit/aar")
                        .resolve(visitor.get("/unit/aar?file=x").expect(302).header("Location")))
                .hasToString("/unit/aar/?file=x");
    }

    @Test
    void aLinksTitleStaysText() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("</title><script>\"$1"));
        assertThat(visitor.get("/r/" + id).text())
                .contains("content=\"&lt;/title&gt;&lt;script&gt;&quot;$1\"")
                .doesNotContain("</title><script>");
    }

    @Test
    void onlyThePlayersOwnFilesAreServed() throws IOException {
        assertThat(visitor.get("/assets/..%2F..%2Fopenapi.json").status()).isBetween(400, 404);
        visitor.get("/assets/missing.js").problem(404);
    }
}
