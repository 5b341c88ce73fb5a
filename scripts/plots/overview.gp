# Every contestant's time on each case of the ranking. A point's place is the number of its row.
# Also defined: rows, row[k].

row_height = 22 + 5 * count + failures * 8 * count
height = 120 + rows * row_height
eval picture(720 + key_width, height > 130 + 27 * key_rows ? height : 130 + 27 * key_rows)
set logscale x
set xrange [value_from : value_to]
set yrange [rows + 0.5 : 0.5]
eval 'set xtics ' . value_tics
unset mxtics

# A tic's label is a format, so a percent sign is doubled.
literal(text) = (at = strstrt(text, '%'), at ? text[1:at] . '%' . literal(text[at + 1:*]) : text)
set ytics scale 0 (literal(row[1]) 1)
set for [k = 2:rows] ytics add (literal(row[k]) k)

set for [k = 1:rows:2] object k rectangle from graph 0, first k - 0.5 to graph 1, first k + 0.5 \
    behind fillcolor rgb '#f4f4f4' fillstyle solid noborder
set errorbars 0
set border 1
set grid xtics linestyle 1000
set xlabel 'further left is faster' textcolor rgb faint

# Within a row each contestant has a line of its own, so that close times do not hide each other.
level(place, i) = place + 0.72 * (i - (count + 1) / 2.0) / count

plot for [i = 1:count] '$line' . i using 2:(level($1, i)):3:4 with xerrorbars \
         linestyle i dashtype solid pointsize marker_size notitle, \
     for [i = 1:count] '$marks' . i using (beyond):(level($1, i)):3 \
         with labels font ',11' textcolor linestyle i notitle, \
     for [i = 1:count] keyentry with points linestyle i pointsize marker_size title name[i]
