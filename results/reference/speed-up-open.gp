# From pivot, which does not replace this file once it is edited: d64998b582320021
# To draw the plot again, run: gnuplot speed-up-open.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-open.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-open.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-open.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        4.20502     2.97899     4.86594
7        8.61364     8.13222     9.72457
10       17.1245     16.2077     17.9826
14       41.8269     39.2539     43.0761
20       72.379      68.2998     76.6725
28       110.543     106.216     119.449
40       165.094     156.688     179.814
56       240.541     209.058     253.567
75       254.45      233.109     353.675
100      331.179     316.542     362.309
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        4.3319      3.71866     5.11672
7        9.2665      7.81463     9.94548
10       17.6549     15.7784     19.5117
14       42.439      39.9293     43.6712
20       72.8195     69.5455     75.1752
28       110.367     105.211     118.367
40       166.667     162.631     184.957
56       226.271     198.854     253.213
75       238.235     213.707     335.422
100      327.444     305.384     378.606
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        3.62816     3.49034     3.81776
7        5.93114     5.72313     7.07294
10       9.85185     8.02706     10.5049
14       17.0588     13.9764     18.4298
20       5.10669     5.00451     5.33348
28       5.76667     4.33153     6.44492
40       6.39269     4.33347     7.58958
56       6.48058     5.07395     6.99291
75       5.92683     5.86849     6.63414
100      6.80469     6.39524     6.98023
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        2.42169     1.93991     2.53296
7        3.41441     3.28344     3.91415
10       4.2         3.84268     4.40609
14       6.12676     4.57424     6.63011
20       8.3683      8.20825     8.99658
28       10.0875     9.82366     10.6125
40       12.5        11.6764     13.3847
56       13.5533     12.6874     13.9617
75       10.0206     9.92361     10.7779
100      11.3559     10.8856     12.4664
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        3.0687      2.87048     3.41926
7        5.4298      5.22717     5.94926
10       7.74757     7.18205     8.25951
14       13.7008     12.7364     14.5851
20       18.2234     16.786      20.3411
28       23.2215     21.6097     25.1981
40       32.0366     29.9453     36.0967
56       37.9801     34.9102     41.1381
75       44.1818     39.1163     48.8174
100      55.8333     48.4462     62.0156
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.382129    0.369849    0.404639
7        0.360952    0.345826    0.388594
10       0.3325      0.31569     0.347548
14       0.316364    0.289926    0.319944
20       0.421857    0.409091    0.431567
28       0.49078     0.486987    0.496903
40       0.542636    0.534817    0.576353
56       0.560924    0.523268    0.57832
75       0.60826     0.579727    0.631708
100      0.61338     0.547761    0.627221
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.03077     0.882277    1.09775
7        0.986979    0.85367     1.15605
10       1.02308     0.986965    1.07288
14       1.00578     0.968328    1.0787
20       1.05588     0.972588    1.0935
28       1.05972     1.02236     1.07509
40       1.00719     0.95564     1.07528
56       1.01908     0.836148    1.07698
75       1.01674     0.857965    1.10697
100      1.0369      0.850605    1.13669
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
5        0.752809    0.70484     0.752809
7        0.694139    0.681325    0.755176
10       0.665       0.640243    0.702347
14       0.669231    0.628743    0.715086
20       0.656307    0.617731    0.701917
28       0.659048    0.648275    0.685957
40       0.642202    0.606111    0.666702
56       0.641827    0.625775    0.650011
75       0.656757    0.475961    0.701241
100      0.640441    0.600472    0.684324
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
set label 'Speed-up over bfs on open' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.20723 : 529.68]
set ytics ('0.3×' 0.3, '1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100, '300×' 300)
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
set yrange [0.43749 : 1.2577]
set ytics ('0.6×' 0.6, '0.8×' 0.8, '1×' 1, '1.2×' 1.2)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
