# From pivot, which does not replace this file once it is edited: cfcf7db51106f7d2
# To draw the plot again, run: gnuplot speed-up-scatter-0.40.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-scatter-0.40.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.40.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-scatter-0.40.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        3.14961     2.73186     3.46352
7        4.89664     4.37269     5.28385
10       8.80734     8.10736     9.15701
14       10.9239     5.65545     13.1358
20       6.2701      2.57009     6.92782
28       8.4023      6.78623     8.55185
40       9.46154     7.8703      10.1401
56       10.0488     7.65285     10.9289
75       10.6081     7.85193     11.1536
100      7.78309     6.04973     11.9579
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        2.39163     2.2644      2.58733
7        3.38393     3.25822     3.69344
10       5.2459      5.04743     5.47081
14       6.74497     4.90474     7.41687
20       6.63265     5.6542      7.1554
28       6.46903     5.69168     6.7494
40       5.97087     5.56481     6.21403
56       5.9366      4.3761      6.08181
75       3.48889     2.68729     4.30528
100      4.60377     4.12565     4.88168
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        3.73832     3.41853     3.91367
7        5.59823     5.46551     6.10138
10       10.1803     9.78562     10.7712
14       15.4615     5.91108     16.1235
20       5.16556     2.85408     7.49831
28       8.26923     6.00419     9.17585
40       7.63975     4.6242      10.6276
56       8.1746      6.14041     11.1335
75       9.8125      6.07454     11.2265
100      10.2306     6.225       11.8088
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.58416     1.47006     1.74563
7        2.54362     2.48294     2.83242
10       3.69231     3.30422     3.99383
14       5.43243     3.93469     5.85474
20       6.87831     6.44162     7.20868
28       8.15848     6.93379     8.16231
40       8.42466     7.85011     8.76922
56       8.65546     7.5649      8.99958
75       6.25498     3.99648     6.535
100      5.67442     5.41549     6.51791
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.56863     1.48508     1.65467
7        1.46332     1.37765     1.61967
10       1.60267     1.53991     1.64283
14       1.608       1.50993     1.66779
20       1.46617     1.39969     1.57546
28       1.43053     1.32567     1.45687
40       1.30021     1.22641     1.34469
56       1.21176     1.18287     1.23212
75       1.12545     1.06386     1.19759
100      1.12184     1.11215     1.25554
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.603774    0.522192    0.669103
7        0.974293    0.928086    1.06499
10       1.28514     1.26633     1.3852
14       1.51128     1.39563     1.58192
20       1.52344     1.41996     1.61045
28       1.56867     1.41484     1.62058
40       1.52416     1.44632     1.5289
56       1.48201     1.42025     1.52428
75       1.48113     1.33667     1.52214
100      1.4878      1.41389     1.57399
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.01266     0.975287    1.07548
7        1.09538     1.03935     1.19076
10       1.18227     1.13861     1.24478
14       1.18935     1.11477     1.2399
20       1.09859     1.09416     1.15306
28       1.0976      1.00863     1.1592
40       1.07895     1.04398     1.13834
56       1.09574     1.02977     1.11744
75       1.0228      0.996039    1.08553
100      1.0383      1.01388     1.17907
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
5        0.909091    0.877179    0.968519
7        0.957071    0.92295     1.06521
10       0.968718    0.961887    1.01349
14       0.99505     0.948929    1.03978
20       0.933014    0.885801    1.00669
28       0.997271    0.927306    1.00744
40       0.991935    0.949078    1.00306
56       0.953704    0.914739    0.985389
75       0.945783    0.872464    1.00388
100      0.995918    0.95788     1.04312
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
set label 'Speed-up over bfs on scatter:0.40' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.43357 : 19.419]
set ytics ('0.5×' 0.5, '1×' 1, '2×' 2, '5×' 5, '10×' 10)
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
set yrange [0.47475 : 1.8344]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle
unset multiplot
unset output
