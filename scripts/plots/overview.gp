# Every contestant's time on each case of the ranking. A point's place is the number of its band.
# Also defined: bands, band[k].

band_height = 22 + 5 * count + failures * 8 * count
height = 120 + bands * band_height
eval picture(720 + key_width, height > 130 + 24 * count ? height : 130 + 24 * count)
set logscale x
set xrange [time_from : time_to]
set yrange [bands + 0.5 : 0.5]
eval 'set xtics ' . time_tics
unset mxtics

# A tic's label is a format, so a percent sign is doubled.
literal(text) = (at = strstrt(text, '%'), at ? text[1:at] . '%' . literal(text[at + 1:*]) : text)
set ytics scale 0 (literal(band[1]) 1)
set for [k = 2:bands] ytics add (literal(band[k]) k)

set for [k = 1:bands:2] object k rectangle from graph 0, first k - 0.5 to graph 1, first k + 0.5 \
    behind fillcolor rgb '#f4f4f4' fillstyle solid noborder
set border 1
set grid xtics linestyle 1000
set xlabel 'further left is faster' textcolor rgb faint

# Within a band each contestant has a line of its own, so that close times do not hide each other.
level(place, i) = place + 0.72 * (i - (count + 1) / 2.0) / count

plot for [i = 1:count] $points index i - 1 using 3:(level($1, i)):($4 - $3):(0) \
         with vectors nohead linestyle i dashtype solid notitle, \
     for [i = 1:count] $points index i - 1 using 2:(level($1, i)) with points \
         linestyle i pointsize 0.9 title name[i], \
     for [i = 1:count] $points index i - 1 using (failed(strcol(5)) ? beyond : NaN):(level($1, i)):5 \
         with labels font ',11' textcolor linestyle i notitle
