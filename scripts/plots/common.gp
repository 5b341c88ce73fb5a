# What every plot shares. bench/report/plot_script.c defines these before it:
#   canvas        svg or png (a file), page (inside the page), or text
#   file          where the picture goes; never a name of the user's
#   heading, subheading, task
#   by_rows       whether the places go down the picture, and the values across it
#   bytes         whether the values are bytes, and not nanoseconds
#   count, name[i], name_width, and line style i    the lines, the most important first
#   $line1, ...   a line's points: place, median, low, high
#   $marks1, ...  its failures or changes: place, median, status
#   $failures     each place at which a line failed: place, status
#   least, most   the range of the values
#   zero_at       where a value of 0 is drawn; 0 if there is none
#   failures      whether any line failed
# Names are users' text: keep noenhanced, and never pass one to eval or to a format.
# For the page, plot every line's marks and then the lines from the last to the first, as
# bench/report/page_plots.c expects. Its style sheet sets the colours again.

in_page = canvas eq 'page'
text_colour = '#222222'
faint = '#666666'
rule = '#e2e2e2'
marker_size = canvas eq 'png' ? 1.05 : in_page ? 0.75 : 0.9
key_columns = (count + 24) / 25
key_rows = (count + key_columns - 1) / key_columns
key_width = key_columns * (70 + 8 * name_width)

# The command that opens a picture. A PNG has twice the pixels, to stay sharp on dense screens.
picture(width, height) = (canvas eq 'png' \
    ? sprintf("set terminal pngcairo size %d,%d noenhanced font 'sans,13' fontscale 1.45" \
              . " linewidth 2 pointscale 2", 2 * width, 2 * height) \
    : sprintf("set terminal svg size %d,%d dynamic noenhanced" \
              . " font 'Helvetica,Arial,sans-serif,13'", width, height)) \
    . " background '#ffffff'; set output file"

set style line 1000 linecolor rgb rule linewidth 1 dashtype solid
set border 3 linecolor rgb faint
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one
set tics nomirror out scale 0.5 textcolor rgb text_colour

# The page and the terminal set the heading and the key as text of their own, which can wrap.
if (in_page || canvas eq 'text') {
    unset key
} else {
    set tmargin 4.2
    set label 1 heading at screen 0, graph 1 offset 2, 2.6 left font ',17' textcolor rgb text_colour
    set label 2 subheading at screen 0, graph 1 offset 2, 1.1 left font ',12' textcolor rgb faint
    set key outside right top vertical maxrows key_rows Left reverse samplen 2.5 spacing 1.3 \
        textcolor rgb text_colour
}
quantity = (bytes ? 'memory, ' : 'time per board, ') . task

# The axis of values, as a list for `set xtics` or `set ytics`. A failure is marked past the largest
# value, at `beyond`.
decades = log10(most / least)
margin = 10**(0.04 * decades + (bytes ? 0.2 : 0.08))
beyond = most * margin * 10**(0.06 * decades + 0.05)
value_from = least / margin
value_to = failures ? beyond * margin * 10**(0.04 * decades) : most * margin
time_text(ns) = ns >= 1e9 ? sprintf('%g s', ns / 1e9) : ns >= 1e6 ? sprintf('%g ms', ns / 1e6) \
              : ns >= 1e3 ? sprintf('%g µs', ns / 1e3) : sprintf('%g ns', ns)
value_tics = zero_at > 0 ? sprintf(", '0' %g", zero_at) : ''
if (bytes) {
    do for [power = 0:49:(decades > 4.5 ? 5 : decades > 2 ? 2 : 1)] {
        if (2.0**power > 3 * zero_at && 2.0**power <= most * margin) {
            value_tics = value_tics . sprintf(", '%d %s' %g", 2**(power % 10), \
                                              word('B KiB MiB GiB TiB', power / 10 + 1), 2.0**power)
        }
    }
} else {
    # A history's axis lies across the picture, and has room for fewer labels.
    crowding = decades * (by_rows && in_page ? 1.7 : 1)
    steps = crowding > 3.5 ? '1' : crowding > 2.2 ? '1 3' : crowding > 0.7 ? '1 2 5' : '1 1.5 2 3 4 5 7'
    do for [power = floor(log10(value_from)):ceil(log10(most)):(crowding > 10 ? 2 : 1)] {
        do for [step in steps] {
            ns = real(step) * 10.0**power
            if (ns <= most * margin) {
                value_tics = value_tics . sprintf(", '%s' %g", time_text(ns), ns)
            }
        }
    }
}
value_tics = '(' . value_tics[2:*] . ')'
