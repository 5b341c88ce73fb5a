# What every plot shares. bench/report/plot_script.c defines these before it:
#   canvas        svg or png (a file), light or dark (inside the page), or text
#   file          where the picture goes; never a name of the user's
#   heading, subheading
#   count, name[i], name_width, and line style i    the contestants, fastest first
#   $points       a block for each contestant: place, median, low, high (ns), status
#   least, most   the range of the times
#   failures      whether any point is a status to be marked
# Names are users' text: keep noenhanced, and never pass one to eval or to a format.

in_page = canvas eq 'light' || canvas eq 'dark'
back_colour = canvas eq 'dark' ? '#14171c' : '#ffffff' # as in bench/report/page.css
text_colour = canvas eq 'dark' ? '#d8dce2' : '#222222'
faint = canvas eq 'dark' ? '#9aa3af' : '#666666'
rule = canvas eq 'dark' ? '#30363f' : '#e2e2e2'
key_width = 70 + 8 * name_width

# The command that opens a picture. A PNG has twice the pixels, to stay sharp on dense screens.
picture(width, height) = (canvas eq 'png' \
    ? sprintf("set terminal pngcairo size %d,%d noenhanced font 'sans,13' fontscale 1.45" \
              . " linewidth 2 pointscale 2 background '%s'", 2 * width, 2 * height, back_colour) \
    : sprintf("set terminal svg size %d,%d dynamic noenhanced" \
              . " font 'Helvetica,Arial,sans-serif,13' background '%s'", width, height, back_colour)) \
    . '; set output file'

set style line 1000 linecolor rgb rule linewidth 1 dashtype solid
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour

# The page and the terminal set the heading and the key as text of their own, which can wrap.
if (in_page || canvas eq 'text') {
    unset key
} else {
    set tmargin 4.2
    set label 1 heading at graph 0, graph 1 offset 0, 2.6 left font ',17' textcolor rgb text_colour
    set label 2 subheading at graph 0, graph 1 offset 0, 1.1 left font ',12' textcolor rgb faint
    set key outside right top Left reverse samplen 2.5 spacing 1.3 textcolor rgb text_colour
}

failed(status) = status ne 'ok' && status ne 'none'

# The time axis, as a list for `set xtics` or `set ytics`: decades, and steps between where there
# is room. A failure is marked past the slowest time, at `beyond`.
decades = log10(most / least)
margin = 10**(0.04 * decades + 0.08)
beyond = most * margin * 10**(0.06 * decades + 0.05)
time_from = least / margin
time_to = failures ? beyond * margin * 10**(0.04 * decades) : most * margin
time_text(ns) = ns >= 1e9 ? sprintf('%g s', ns / 1e9) : ns >= 1e6 ? sprintf('%g ms', ns / 1e6) \
              : ns >= 1e3 ? sprintf('%g µs', ns / 1e3) : sprintf('%g ns', ns)
steps = decades > 3.5 ? '1' : decades > 2.2 ? '1 3' : decades > 0.7 ? '1 2 5' : '1 1.5 2 3 4 5 7'
time_tics = ''
do for [power = -2:15] {
    do for [step in steps] {
        ns = real(step) * 10.0**power
        if (ns <= most * margin) {
            time_tics = time_tics . sprintf(", '%s' %g", time_text(ns), ns)
        }
    }
}
time_tics = '(' . time_tics[2:*] . ')'
