package org.hotwash.export.preview;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.picture.Canvas;
import org.hotwash.export.picture.Frame;
import org.hotwash.export.picture.Ground;
import org.hotwash.export.picture.Palette;
import org.hotwash.export.picture.RasterCanvas;
import org.hotwash.export.picture.Sheet;
import org.hotwash.export.picture.Surroundings;
import org.hotwash.export.picture.Xy;
import org.hotwash.export.report.ReportText;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;
import org.hotwash.terrain.Images;

/** The sentence and the picture for a link to a recording. */
public final class LinkPreview {
    public static final int WIDTH = 1200;
    public static final int HEIGHT = 630;

    // Chats show the picture about 400 pixels wide, so it has few units, and all in it is large.
    private static final int UNITS_ACROSS = 560;
    private static final int UNITS_OF_MAP = 258;
    private static final int MARGIN = 14;
    private static final double PIXELS_PER_UNIT = (double) WIDTH / UNITS_ACROSS;
    private static final Palette PALETTE = Palette.DARK;

    private static final Canvas.Lettering CLOCK = new Canvas.Lettering(14, false);
    private static final Canvas.Lettering CREDIT = new Canvas.Lettering(8, false);
    private static final int HEADLINE_SIZE = 20;
    private static final int LEAST_HEADLINE_SIZE = 15;
    private static final Canvas.Lettering TWO_LINES = new Canvas.Lettering(13.5, true);
    private static final int LONGEST_TEXT = 340;
    private static final int LONGEST_LINE = 120;

    private final ExportInput input;
    private final Wording wording;
    private final Gist gist;

    public LinkPreview(ExportInput input, Link link, Wording wording) throws IOException {
        this.input = input;
        this.wording = wording;
        gist = new Gists(input, wording).of(link);
    }

    /** As many whole sentences as a chat shows. */
    public String sentence() {
        String all = gist.sentence();
        int end = all.lastIndexOf(". ", LONGEST_TEXT);
        return all.length() <= LONGEST_TEXT || end < LONGEST_TEXT / 4
                ? ReportText.cut(all, LONGEST_TEXT)
                : all.substring(0, end + 1);
    }

    public byte[] png() throws IOException {
        BufferedImage image = Images.blank(WIDTH, HEIGHT, false);
        Graphics2D pen = Images.pen(image);
        pen.setColor(PALETTE.ground());
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        Gist.Subject subject = gist.subject().get();
        Frame frame = Frame.around(subject.box(), UNITS_ACROSS, UNITS_OF_MAP, MARGIN);
        MissionInfo mission = input.source().manifest().mission();
        Ground ground = Ground.of(input.atlas(), mission).orElse(null);
        if (ground != null) {
            pen.drawImage(ground.under(frame, PIXELS_PER_UNIT, PALETTE), 0, 0, null);
        }
        SpareCores.giveWay();
        pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
        Sheet sheet = new Sheet(new RasterCanvas(pen), frame, PALETTE);
        Surroundings surroundings = new Surroundings(sheet, wording);
        surroundings.grid(input.atlas().gridOf(mission).orElse(null));
        surroundings.scale();
        credit(sheet, ground == null ? "" : ground.credit(wording));
        subject.draw(new Symbols(sheet, input.debrief().get(), wording));
        surroundings.places(input.atlas().placesOf(mission));
        caption(sheet.canvas());
        pen.dispose();
        SpareCores.giveWay();
        return Images.png(image).bytes();
    }

    private static void credit(Sheet sheet, String credit) {
        String line = fitted(sheet.canvas(), credit, CREDIT, 0.7 * UNITS_ACROSS);
        Xy middle = new Xy(6 + sheet.canvas().widthOf(line, CREDIT) / 2, UNITS_OF_MAP - 8);
        sheet.labels().write(line, middle, CREDIT, PALETTE.text());
    }

    /** A strip under the map, for the chats that show no description. */
    private void caption(Canvas canvas) {
        double height = HEIGHT / PIXELS_PER_UNIT - UNITS_OF_MAP;
        double y = UNITS_OF_MAP + height / 2 + 0.5;
        Color strip = PALETTE.outline();
        canvas.fill(new Rectangle2D.Double(0, UNITS_OF_MAP, UNITS_ACROSS, height + 1), strip);
        canvas.fill(new Rectangle2D.Double(0, UNITS_OF_MAP, UNITS_ACROSS, 1), PALETTE.accent());
        double clock = canvas.widthOf(gist.when(), CLOCK);
        canvas.write(gist.when(), new Xy(UNITS_ACROSS - MARGIN - clock / 2, y), CLOCK, PALETTE.accent(), strip);

        double room = UNITS_ACROSS - 2 * MARGIN - (clock > 0 ? clock + MARGIN : 0);
        double fitting = Math.floor(room / canvas.widthOf(gist.headline(), new Canvas.Lettering(1, true)));
        if (fitting >= LEAST_HEADLINE_SIZE) {
            headline(canvas, gist.headline(), new Canvas.Lettering(Math.min(HEADLINE_SIZE, fitting), true), y);
            return;
        }
        String first = fitted(canvas, gist.headline(), TWO_LINES, room);
        int gap = first.equals(gist.headline())
                ? -1
                : first.lastIndexOf(' ', 2 * gist.headline().length() / 3);
        if (gap < 0) {
            headline(canvas, first, TWO_LINES, y);
        } else {
            headline(canvas, first.substring(0, gap), TWO_LINES, y - 8);
            headline(canvas, fitted(canvas, gist.headline().substring(gap + 1), TWO_LINES, room), TWO_LINES, y + 8);
        }
    }

    private static void headline(Canvas canvas, String line, Canvas.Lettering lettering, double y) {
        Xy middle = new Xy(MARGIN + canvas.widthOf(line, lettering) / 2, y);
        canvas.write(line, middle, lettering, PALETTE.text(), Palette.faded(PALETTE.outline(), 0));
    }

    private static String fitted(Canvas canvas, String words, Canvas.Lettering lettering, double room) {
        String line = ReportText.cut(words, LONGEST_LINE);
        for (int kept = line.length() - 1; canvas.widthOf(line, lettering) > room; kept--) {
            line = ReportText.cut(words, kept);
        }
        return line;
    }
}
