# From pivot, which does not replace this file once it is edited: 31f531d03c747196
# To draw the plot again, run: gnuplot speed-up-maze.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-maze.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-maze.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-maze.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        3.24268     2.82243     3.89982
7        6.13445     5.35453     6.47048
10       5.7858      4.14834     5.94412
14       9.89189     5.08454     10.6366
20       6.39296     5.1502      6.88607
28       8.57464     7.77444     8.82641
40       9.65318     9.26853     10.4984
56       10.4848     9.50349     11.5835
75       12.6104     12.4293     13.2305
100      13.848      10.5484     15.5518
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        3.58796     3.11187     3.9113
7        5.87131     4.70494     6.35877
10       3.40411     2.73815     3.89293
14       2.80675     2.53582     2.91994
20       2.52023     2.41679     2.71727
28       2.53821     1.95968     2.70203
40       2.56923     2.25881     2.7375
56       2.64122     2.52462     2.87537
75       2           1.80545     2.09142
100      1.99647     1.55988     2.34148
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        2.92453     2.49302     3.22802
7        4.13989     3.86867     4.1922
10       5.33262     4.58262     5.83184
14       11.0909     6.65615     11.7787
20       5.4432      3.17841     5.75001
28       5.96875     4.15049     6.44205
40       6.54902     6.17192     6.88825
56       5.96552     4.48927     7.23446
75       7.40566     7.06581     7.57324
100      7.84722     6.51471     8.51378
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.99742     1.69077     2.07841
7        2.00917     1.90539     2.12415
10       1.66779     1.26026     2.04502
14       3.96104     3.74033     4.09195
20       4.89888     4.2319      5.10661
28       4.86624     4.45757     5.23398
40       4.41799     4.08274     5.07131
56       4.9078      4.73092     5.47241
75       3.46961     3.16057     3.57796
100      3.27536     2.75299     3.68453
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.42567     2.34921     2.65924
7        3.11966     2.87929     3.17255
10       1.75        1.65185     1.97589
14       1.27083     1.19657     1.33489
20       1.22817     1.12827     1.26188
28       1.13353     1.10197     1.15655
40       1.12081     1.08227     1.1851
56       1.11974     1.09996     1.13103
75       1.10175     1.06154     1.13587
100      1.10784     1.02371     1.14781
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.803109    0.75241     1.07843
7        1.17112     1.06587     1.21593
10       1.45748     1.35588     2.38659
14       4.79058     4.26125     5.07129
20       7.31544     6.22756     7.84612
28       9.51432     9.1676      10.0514
40       10.3727     9.63013     10.8189
56       11.2704     10.892      11.9997
75       13.5345     12.884      13.8065
100      14.1427     11.7964     15.5889
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.11511     0.982195    1.16635
7        1.14062     1.11003     1.18321
10       1.24561     1.14171     1.32758
14       1.44094     1.32169     1.4919
20       1.411       1.2717      1.5132
28       1.38909     1.35755     1.43539
40       1.34677     1.3038      1.40185
56       1.28625     1.22642     1.3566
75       1.27126     1.23427     1.35799
100      1.2654      1.15692     1.45748
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.798969    0.730881    0.843026
7        0.805147    0.752227    0.838106
10       0.822848    0.769937    0.906091
14       0.915       0.868727    0.956104
20       0.958242    0.879102    0.98931
28       0.919374    0.909686    0.953796
40       0.938202    0.923857    0.961089
56       0.953168    0.935644    0.95964
75       0.941529    0.918995    0.960411
100      0.94958     0.908797    0.984595
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on maze' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.61588 : 18.5]
set ytics ('1×' 1, '2×' 2, '5×' 5, '10×' 10)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.67611 : 1.6358]
set ytics ('0.8×' 0.8, '1×' 1, '1.2×' 1.2, '1.4×' 1.4, '1.6×' 1.6)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
